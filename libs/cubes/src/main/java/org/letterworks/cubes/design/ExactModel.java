package org.letterworks.cubes.design;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.letterworks.cubes.spelling.Faces;

/** The question "do any cubes keep every constraint and score this much?" as a CP-SAT model. */
final class ExactModel {
    private static final int ORDERED_FACES = 16;

    final CpModel model = new CpModel();

    private final Frame frame;
    private final Faces faces;
    /** By cube and face; only for designed cubes and usable faces. */
    private final BoolVar[][] bears;
    /** By cube and shape. */
    private final Literal[][] shows;

    ExactModel(Task task, long goal) {
        frame = task.frame;
        faces = frame.faces;
        bears = new BoolVar[frame.cubeCount][faces.count()];
        shows = new Literal[frame.cubeCount][faces.count()];
        for (int cube = 0; cube < frame.cubeCount; cube++) {
            Arrays.fill(shows[cube], model.falseLiteral());
            if (cube < frame.firstDesigned) {
                for (int face : frame.brief.owned[cube]) {
                    shows[cube][faces.shape(face)] = model.trueLiteral();
                }
            } else {
                design(cube);
            }
        }
        ExactWords words = new ExactWords(model, shows, countCopies());
        order(task.draw);
        frame.brief.required.forEach(word -> model.addBoolOr(List.of(words.met(word.demand()))));
        frame.brief.forbidden.forEach(word -> words.forbid(word.demand()));
        LinearExprBuilder score = LinearExpr.newBuilder();
        task.demands.weights().forEach((demand, weight) -> score.addTerm(words.met(demand), weight));
        model.addGreaterOrEqual(score, goal);
    }

    int[][] cubes(CpSolver solved) {
        int[][] cubes = Arrays.copyOf(frame.brief.owned, frame.cubeCount);
        frame.designed()
                .forEach(cube -> cubes[cube] = Arrays.stream(frame.brief.usable)
                        .filter(face -> solved.booleanValue(bears[cube][face]))
                        .toArray());
        return cubes;
    }

    private void design(int cube) {
        LinearExprBuilder all = LinearExpr.newBuilder();
        LinearExprBuilder vowels = LinearExpr.newBuilder();
        Map<Integer, List<Literal>> byShape = new TreeMap<>();
        for (int face : frame.brief.usable) {
            BoolVar borne = model.newBoolVar("");
            bears[cube][face] = borne;
            all.add(borne);
            vowels.addTerm(borne, faces.isVowel(face) ? 1 : 0);
            byShape.computeIfAbsent(faces.shape(face), shape -> new ArrayList<>())
                    .add(borne);
        }
        model.addEquality(all, frame.slots(cube));
        model.addLinearConstraint(vowels, frame.leastVowels(cube), frame.mostVowels(cube));
        byShape.forEach((shape, turns) -> shows[cube][shape] = ExactWords.anyOf(model, turns));
    }

    /**
     * How many cubes show each shape. The bounds and the sum follow from the other rules, but only by a counting
     * argument, which the solver cannot find for itself.
     */
    private IntVar[] countCopies() {
        int[] wanted = frame.wanted();
        int spare = frame.slotCount() - frame.newShapes();
        IntVar[] copies = new IntVar[faces.count()];
        LinearExprBuilder designed = LinearExpr.newBuilder();
        LinearExprBuilder wantedShown = LinearExpr.newBuilder();
        for (int shape = 0; shape < copies.length; shape++) {
            List<Literal> bearers = showing(shape);
            int owned = frame.ownedCopies(shape);
            boolean isWanted = Arrays.binarySearch(wanted, shape) >= 0;
            boolean must = isWanted && (faces.isJoined(shape) || frame.newShapes() == wanted.length);
            copies[shape] = model.newIntVar(must ? 1 : owned, owned + spare + (isWanted ? 1 : 0), "");
            model.addEquality(
                    copies[shape], LinearExpr.newBuilder().add(owned).addSum(bearers.toArray(Literal[]::new)));
            designed.add(copies[shape]).add(-owned);
            if (isWanted) {
                wantedShown.add(ExactWords.anyOf(model, bearers));
            }
        }
        model.addLessOrEqual(designed, frame.slotCount());
        model.addGreaterOrEqual(wantedShown, frame.newShapes());
        return copies;
    }

    private List<Literal> showing(int shape) {
        return frame.designed().mapToObj(cube -> shows[cube][shape]).toList();
    }

    /** Cubes with as many letter faces are interchangeable, so only one order of them is searched. */
    private void order(FaceDraw draw) {
        List<Integer> commonest = Arrays.stream(frame.brief.usable)
                .boxed()
                .sorted(Comparator.comparingDouble(face -> -draw.share(face)))
                .limit(ORDERED_FACES)
                .toList();
        for (int cube = frame.firstDesigned + 1; cube < frame.cubeCount; cube++) {
            if (frame.slots(cube) == frame.slots(cube - 1)) {
                LinearExprBuilder lead = LinearExpr.newBuilder();
                for (int rank = 0; rank < commonest.size(); rank++) {
                    long digit = 1L << (ORDERED_FACES - rank);
                    lead.addTerm(bears[cube - 1][commonest.get(rank)], digit)
                            .addTerm(bears[cube][commonest.get(rank)], -digit);
                }
                model.addGreaterOrEqual(lead, 0);
            }
        }
    }
}
