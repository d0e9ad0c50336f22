package org.letterworks.cubes.design;

import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.scoring.WordTables;

/** The design of one cube count, with all that its methods share. Immutable. */
final class Task {
    final Frame frame;
    final Dealer dealer;
    /** The demands that some set in the frame may meet. */
    final Demands demands;
    /** No set scores more. */
    final long bound;

    final WordTables tables;
    final FaceDraw draw;

    Task(Frame frame, Demands all) {
        this.frame = frame;
        dealer = new Dealer(frame);
        demands = all.select(demand -> frame.mayMeet(demand) && !frame.brief.forbids(demand));
        bound = demands.total();
        tables = new WordTables(demands);
        draw = new FaceDraw(frame.brief, demands);
    }

    Candidate rate(int[][] cubes) {
        int[][] shapes = frame.brief.shapes(cubes);
        return new Candidate(
                cubes,
                new Obligations(frame.brief).faults(shapes),
                tables.scorer().score(shapes));
    }
}
