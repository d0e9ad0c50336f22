package org.letterworks.ortools;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import org.junit.jupiter.api.Test;

class OrToolsTest {
    @Test
    void solvesWithTheNativesOfThisPlatform() {
        OrTools.load();
        var model = new CpModel();
        model.maximize(model.newIntVar(0, 7, "x"));
        var solver = new CpSolver();

        assertThat(solver.solve(model)).isEqualTo(CpSolverStatus.OPTIMAL);
        assertThat(solver.objectiveValue()).isEqualTo(7);
    }
}
