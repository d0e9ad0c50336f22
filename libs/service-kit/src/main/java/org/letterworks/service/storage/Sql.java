package org.letterworks.service.storage;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Runs one statement on the pool, for what every move or event needs: a session and a transaction round a statement
 * cost several times as much as the statement. It joins the caller's transaction if there is one, but does not flush
 * the entities that have changed in it.
 */
@Singleton
public class Sql {
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Execution<T> {
        T of(PreparedStatement statement) throws SQLException;
    }

    private final DataSource pool;

    Sql(DataSource pool) {
        this.pool = pool;
    }

    public <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... values) {
        return execute(sql, values, statement -> {
            try (ResultSet row = statement.executeQuery()) {
                List<T> rows = new ArrayList<>();
                while (row.next()) {
                    rows.add(reader.read(row));
                }
                return rows;
            }
        });
    }

    public <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Whether the query gives a row. */
    public boolean finds(String sql, @Nullable Object... values) {
        return !list(sql, row -> true, values).isEmpty();
    }

    /** Returns the number of rows that it changed. */
    public int update(String sql, @Nullable Object... values) {
        return execute(sql, values, PreparedStatement::executeUpdate);
    }

    private <T> T execute(String sql, @Nullable Object[] values, Execution<T> execution) {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setObject(
                        index + 1,
                        values[index] instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : values[index]);
            }
            return execution.of(statement);
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }
}
