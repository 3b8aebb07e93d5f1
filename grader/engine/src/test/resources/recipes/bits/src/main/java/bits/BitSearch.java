package bits;

import org.pathmark.api.*;

public interface BitSearch extends HillClimbing, SidewaysClimbing, RandomRestart, Annealing {}
