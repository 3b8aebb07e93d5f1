package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "temperature", cause = "cools-too-fast")
public final class Quenches extends Reference {
    @Override
    public double temperature(int step) {
        return 100 * Math.pow(0.95, step);
    }
}
