package org.letterworks.cubes.design.proof;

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
import java.util.function.BooleanSupplier;
import org.letterworks.cubes.design.constraints.SlotPlan;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.cubes.design.problem.FaceDraw;
import org.letterworks.cubes.spelling.FaceTable;

/** The question "do any cubes keep every constraint and score this much?" as a CP-SAT model. */
final class ExactModel {
    private static final int ORDERED_FACES = 16;

    final CpModel model = new CpModel();

    private final SlotPlan plan;
    private final FaceTable faces;
    /** By cube and face; only for designed cubes and usable faces. */
    private final BoolVar[][] bears;
    /** By cube and shape. */
    private final Literal[][] shows;

    /** Once {@code givenUp} is true, which it must then stay, the model is left unfinished and of no use. */
    ExactModel(DesignProblem problem, long goal, BooleanSupplier givenUp) {
        plan = problem.plan();
        faces = plan.faces();
        bears = new BoolVar[plan.cubeCount()][faces.count()];
        shows = new Literal[plan.cubeCount()][faces.count()];
        for (int cube = 0; cube < plan.cubeCount(); cube++) {
            Arrays.fill(shows[cube], model.falseLiteral());
            if (cube < plan.firstDesigned()) {
                for (int face : plan.rules().owned()[cube]) {
                    shows[cube][faces.shape(face)] = model.trueLiteral();
                }
            } else {
                design(cube);
            }
        }
        ExactWords words = new ExactWords(model, shows, countCopies(), givenUp);
        order(problem.draw());
        plan.rules().required().forEach(word -> model.addBoolOr(List.of(words.met(word.demand()))));
        plan.rules()
                .forbidden()
                .forEach(word -> words.forbid(word.demand(), plan.rules().forbiddingFaces()));
        LinearExprBuilder score = LinearExpr.newBuilder();
        problem.demands().forEach((demand, weight) -> score.addTerm(words.met(demand), weight));
        model.addGreaterOrEqual(score, goal);
    }

    int[][] cubes(CpSolver solved) {
        int[][] cubes = Arrays.copyOf(plan.rules().owned(), plan.cubeCount());
        plan.designed()
                .forEach(cube -> cubes[cube] = Arrays.stream(plan.rules().usable())
                        .filter(face -> solved.booleanValue(bears[cube][face]))
                        .toArray());
        return cubes;
    }

    private void design(int cube) {
        LinearExprBuilder all = LinearExpr.newBuilder();
        LinearExprBuilder vowels = LinearExpr.newBuilder();
        Map<Integer, List<Literal>> byShape = new TreeMap<>();
        for (int face : plan.rules().usable()) {
            BoolVar borne = model.newBoolVar("");
            bears[cube][face] = borne;
            all.add(borne);
            vowels.addTerm(borne, faces.isVowel(face) ? 1 : 0);
            byShape.computeIfAbsent(faces.shape(face), shape -> new ArrayList<>())
                    .add(borne);
        }
        model.addEquality(all, plan.slots(cube));
        model.addLinearConstraint(vowels, plan.leastVowels(cube), plan.mostVowels(cube));
        byShape.forEach((shape, turns) -> shows[cube][shape] = ExactWords.anyOf(model, turns));
    }

    /**
     * How many cubes show each shape. The bounds and the sum follow from the other rules, but only by a counting
     * argument, which the solver cannot find for itself.
     */
    private IntVar[] countCopies() {
        int[] wanted = plan.wanted();
        int spare = plan.slotCount() - plan.newShapes();
        IntVar[] copies = new IntVar[faces.count()];
        LinearExprBuilder designed = LinearExpr.newBuilder();
        LinearExprBuilder wantedShown = LinearExpr.newBuilder();
        for (int shape = 0; shape < copies.length; shape++) {
            List<Literal> bearers = showing(shape);
            int owned = plan.ownedCopies(shape);
            boolean isWanted = Arrays.binarySearch(wanted, shape) >= 0;
            boolean must = isWanted && (faces.isJoined(shape) || plan.newShapes() == wanted.length);
            copies[shape] = model.newIntVar(must ? 1 : owned, owned + spare + (isWanted ? 1 : 0), "");
            model.addEquality(
                    copies[shape], LinearExpr.newBuilder().add(owned).addSum(bearers.toArray(Literal[]::new)));
            designed.add(copies[shape]).add(-owned);
            if (isWanted) {
                wantedShown.add(ExactWords.anyOf(model, bearers));
            }
        }
        model.addLessOrEqual(designed, plan.slotCount());
        model.addGreaterOrEqual(wantedShown, plan.newShapes());
        return copies;
    }

    private List<Literal> showing(int shape) {
        return plan.designed().mapToObj(cube -> shows[cube][shape]).toList();
    }

    /** Cubes with as many letter faces are interchangeable, so only one order of them is searched. */
    private void order(FaceDraw draw) {
        List<Integer> commonest = Arrays.stream(plan.rules().usable())
                .boxed()
                .sorted(Comparator.comparingDouble(face -> -draw.share(face)))
                .limit(ORDERED_FACES)
                .toList();
        for (int cube = plan.firstDesigned() + 1; cube < plan.cubeCount(); cube++) {
            if (plan.slots(cube) == plan.slots(cube - 1)) {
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
