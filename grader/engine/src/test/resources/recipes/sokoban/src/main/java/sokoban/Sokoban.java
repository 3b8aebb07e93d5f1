package sokoban;

import org.pathmark.api.*;

public interface Sokoban extends Informed<Position, Level>, AStar {}
