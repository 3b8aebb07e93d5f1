package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "hamming", cause = "blank-counted", hint = "The blank is not a tile.")
public final class CountsTheBlank extends Reference {
    @Override
    public int hamming(String board) {
        return super.hamming(board) + (board.endsWith("0") ? 0 : 1);
    }
}
