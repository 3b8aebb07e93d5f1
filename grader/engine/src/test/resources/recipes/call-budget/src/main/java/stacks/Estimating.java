package stacks;

import java.util.List;
import org.pathmark.api.Informed;

/** What students write. */
public interface Estimating extends Informed<List<Integer>, Pancakes> {}
