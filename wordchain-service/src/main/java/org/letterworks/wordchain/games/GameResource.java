package org.letterworks.wordchain.games;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import org.letterworks.contracts.access.Role;
import org.letterworks.contracts.access.Seat;
import org.letterworks.contracts.chains.GameReview;
import org.letterworks.contracts.events.AttemptMade;
import org.letterworks.contracts.games.Game;
import org.letterworks.contracts.games.GameEndReason;
import org.letterworks.contracts.games.GameRequest;
import org.letterworks.contracts.games.Hint;
import org.letterworks.contracts.games.Move;
import org.letterworks.http.Problem;
import org.letterworks.messages.ChainMessage.StaleTurn;
import org.letterworks.messages.ChainMessage.TimeUp;
import org.letterworks.service.access.Allow;
import org.letterworks.service.access.Caller;
import org.letterworks.service.access.Callers;
import org.letterworks.service.access.Seated;
import org.letterworks.service.api.EntityTags;
import org.letterworks.service.idempotency.FirstAnswers;
import org.letterworks.service.idempotency.Idempotent;

@Path("/v1/games")
@Tag(name = "Games")
@Allow(Role.PLAYER)
@Seated
@Produces(MediaType.APPLICATION_JSON)
public class GameResource {
    private static final int USUAL_HINTS = 3;
    private static final int MOST_HINTS = 20;

    private final GameStore store;
    private final Setups setups;
    private final Referee referee;
    private final Attempts attempts;
    private final Callers callers;
    private final EntityTags tags;
    private final FirstAnswers answers;

    GameResource(
            GameStore store,
            Setups setups,
            Referee referee,
            Attempts attempts,
            Callers callers,
            EntityTags tags,
            FirstAnswers answers) {
        this.store = store;
        this.setups = setups;
        this.referee = referee;
        this.attempts = attempts;
        this.callers = callers;
        this.tags = tags;
        this.answers = answers;
    }

    @POST
    @Idempotent(kept = GameAnswers.class)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Start a game",
            description = "With a child's key it has her activity's settings, whatever the request's are.")
    @APIResponse(responseCode = "201", description = "The game")
    public RestResponse<Game> start(@Valid GameRequest request) {
        Caller caller = callers.current();
        Seat seat = caller.seat();
        if (seat != null && request.datasetId() != null) {
            caller.requireDataset(request.datasetId());
        }
        Setup setup = seat == null ? setups.of(request) : setups.of(seat);
        Match match = referee.replay(setup, Progress.NONE);
        if (setup.botOpens()) {
            match.letTheBotPlay();
        }
        return answers.created(() -> referee.begin(match), Game::id);
    }

    @GET
    @Path("latest")
    @Operation(summary = "Read the game that a child of an activity started last")
    public Game latest() {
        GameStore.Saved saved = Optional.ofNullable(callers.current().seat())
                .flatMap(store::latestOf)
                .orElseThrow(() -> Problem.notFound("game", "latest"));
        return referee.view(referee.onTime(saved));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Read a game")
    public Game get(@RestPath String id) {
        GameStore.Saved saved = referee.onTime(load(id));
        Progress progress = saved.progress();
        if (progress.deadline() == null) {
            tags.dependsOn(
                    id + " " + progress.words().size() + " " + progress.exits().size());
        }
        return referee.view(saved);
    }

    @POST
    @Path("{id}/moves")
    @Idempotent(kept = GameAnswers.class)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Play a word, and get the game with the bot's reply")
    public Game move(@RestPath String id, @Valid Move move) {
        GameStore.Saved saved = load(id);
        Progress progress = saved.progress();
        if (progress.isOverdue()) {
            referee.onTime(saved);
            throw Problem.conflict(new TimeUp());
        }
        if (move.turn() != null && move.turn() != progress.words().size()) {
            throw Problem.conflict(new StaleTurn(move.turn(), progress.words().size()));
        }
        Match match = readyFor(move.word(), saved);
        AttemptMade attempt = attempts.accepted(match.setup(), play(match, move.word()));
        match.letTheBotPlay();
        return answers.changed(saved.setup().allDatasetIds(), () -> referee.advance(saved, match, attempt));
    }

    @POST
    @Path("{id}/resignation")
    @Idempotent(kept = GameAnswers.class)
    @Operation(summary = "Give up, as the player to move")
    public Game resign(@RestPath String id) {
        GameStore.Saved saved = load(id);
        Match match = referee.replay(saved.setup(), saved.progress());
        match.leave(saved.progress().isOverdue() ? GameEndReason.TIME_UP : GameEndReason.RESIGNATION);
        return answers.changed(saved.setup().allDatasetIds(), () -> referee.advance(saved, match, null));
    }

    @DELETE
    @Path("{id}")
    @Allow(Role.AUTHOR)
    @Operation(summary = "Delete a game")
    public void delete(@RestPath String id) {
        store.delete(load(id).id());
    }

    @GET
    @Path("{id}/hint")
    @Operation(summary = "Get good next words")
    public Hint hint(
            @RestPath String id,
            @RestQuery
                    @Parameter(description = "continue or win; unless given, win against the easy and perfect bots")
                    @Nullable
                    String goal,
            @RestQuery
                    @Parameter(description = "The most words: 1 to 20, and 3 unless given")
                    @Min(1)
                    @Max(MOST_HINTS)
                    @Nullable
                    Integer limit) {
        GameStore.Saved saved = load(id);
        return referee.replay(saved.setup(), saved.progress()).hint(goal, requireNonNullElse(limit, USUAL_HINTS));
    }

    @GET
    @Path("{id}/review")
    @Operation(summary = "Find the move that lost a finished game")
    public GameReview review(@RestPath String id) {
        GameStore.Saved saved = referee.onTime(load(id));
        return referee.replay(saved.setup(), saved.progress()).review();
    }

    /** A word that a child's game does not know may be one that her teacher has allowed since it began. */
    private Match readyFor(String typed, GameStore.Saved saved) {
        Match match = referee.replay(saved.setup(), saved.progress());
        return saved.setup().seat() == null || match.knows(typed) || match.result() != null
                ? match
                : referee.replay(setups.upToDate(saved.setup()), saved.progress());
    }

    private String play(Match match, String typed) {
        try {
            return match.play(typed);
        } catch (Problem refusal) {
            attempts.refused(match.setup(), match.spellingOf(typed), refusal).ifPresent(referee::refused);
            throw refusal;
        }
    }

    /** A child has only her own games, and no other player has hers. */
    private GameStore.Saved load(String id) {
        GameStore.Saved saved = store.get(id);
        Caller caller = callers.current();
        if (caller.role() == Role.PLAYER
                && !Objects.equals(caller.seat(), saved.setup().seat())) {
            throw Problem.notFound("game", id);
        }
        caller.requireOwn("game", id, saved.setup().allDatasetIds());
        return saved;
    }
}
