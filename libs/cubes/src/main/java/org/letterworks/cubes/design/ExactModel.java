package org.letterworks.cubes.design;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.letterworks.cubes.scoring.Demand;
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
        showWanted();
        order(task.draw);
        frame.brief.required.forEach(word -> model.addBoolOr(List.of(met(word.demand()))));
        frame.brief.forbidden.forEach(
                word -> Arrays.stream(word.demand().readings()).forEach(this::forbid));
        LinearExprBuilder score = LinearExpr.newBuilder();
        task.demands.weights().forEach((demand, weight) -> score.addTerm(met(demand), weight));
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
        byShape.forEach((shape, turns) -> shows[cube][shape] = anyOf(turns));
    }

    private void showWanted() {
        LinearExprBuilder shown = LinearExpr.newBuilder();
        for (int shape : frame.wanted()) {
            Literal somewhere =
                    anyOf(frame.designed().mapToObj(cube -> shows[cube][shape]).toList());
            shown.add(somewhere);
            if (faces.isJoined(shape)) {
                model.addBoolOr(List.of(somewhere));
            }
        }
        model.addGreaterOrEqual(shown, frame.newShapes());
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

    /** A literal that can be true only if the demand is met. */
    private Literal met(Demand demand) {
        return anyOf(Arrays.stream(demand.readings()).map(this::spelled).toList());
    }

    private Literal spelled(int[] reading) {
        BoolVar spelled = model.newBoolVar("");
        List<List<Literal>> usesOfCube = IntStream.range(0, frame.cubeCount)
                .<List<Literal>>mapToObj(cube -> new ArrayList<>())
                .toList();
        copies(reading).forEach((shape, copies) -> {
            LinearExprBuilder given = LinearExpr.newBuilder();
            for (int cube = 0; cube < frame.cubeCount; cube++) {
                BoolVar use = model.newBoolVar("");
                model.addImplication(use, shows[cube][shape]);
                usesOfCube.get(cube).add(use);
                given.add(use);
            }
            model.addEquality(given, LinearExpr.term(spelled, copies));
        });
        usesOfCube.forEach(model::addAtMostOne);
        return spelled;
    }

    /** By Hall's theorem, a reading fails exactly when some of its shapes have fewer cubes than copies. */
    private void forbid(int[] reading) {
        LinearExprBuilder shortage = LinearExpr.newBuilder();
        List<BoolVar> counted = IntStream.range(0, frame.cubeCount)
                .mapToObj(cube -> model.newBoolVar(""))
                .toList();
        counted.forEach(cube -> shortage.addTerm(cube, -1));
        copies(reading).forEach((shape, copies) -> {
            BoolVar chosen = model.newBoolVar("");
            shortage.addTerm(chosen, copies);
            for (int cube = 0; cube < frame.cubeCount; cube++) {
                model.addBoolOr(List.of(chosen.not(), shows[cube][shape].not(), counted.get(cube)));
            }
        });
        model.addGreaterOrEqual(shortage, 1);
    }

    private Literal anyOf(List<Literal> literals) {
        if (literals.size() == 1) {
            return literals.get(0);
        }
        BoolVar any = model.newBoolVar("");
        model.addBoolOr(literals).onlyEnforceIf(any);
        literals.forEach(literal -> model.addImplication(literal, any));
        return any;
    }

    private static Map<Integer, Integer> copies(int[] reading) {
        Map<Integer, Integer> copies = new TreeMap<>();
        Arrays.stream(reading).forEach(shape -> copies.merge(shape, 1, Integer::sum));
        return copies;
    }
}
