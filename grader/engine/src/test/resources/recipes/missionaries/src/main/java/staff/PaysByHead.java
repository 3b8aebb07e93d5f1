package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "problem", cause = "wrong-cost")
public final class PaysByHead extends FarBank {
    @Override
    double cost(int load) {
        return load;
    }
}
