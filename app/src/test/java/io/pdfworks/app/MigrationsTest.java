package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Rows that an earlier release wrote, in a schema of their own, come through each migration. */
class MigrationsTest {
  private final DataSource database = TestServer.SHARED.application().getBean(DataSource.class);
  private final JdbcClient sql = JdbcClient.create(database);

  @Test
  void aWaitingJobKeepsItsOptionsWhenTheyGetATableOfTheirOwn() {
    migrate("options", "5");
    sql.sql(
            """
            insert into options.users (id, email, password_hash, display_name)
            values (gen_random_uuid(), 'owner@example.com', '', '');
            insert into options.jobs (id, owner_user_id, correlation_id, tool, options, state,
                                      finished_at, input_document_ids, available_at, expires_at)
            select gen_random_uuid(), users.id, '', job.*, '{}', now(), now()
            from options.users, (values ('rotate', 'sealed'::bytea, 'queued', null),
                                        ('merge', null, 'succeeded', now())) job
            """)
        .update();

    migrate("options", "6");

    assertThat(
            sql.sql(
                    """
                    select tool || ' ' || coalesce(convert_from(kept.options, 'UTF8'), 'none')
                    from options.jobs left join options.job_options kept on job_id = id
                    """)
                .query(String.class)
                .list())
        .containsExactlyInAnyOrder("rotate sealed", "merge none");
  }

  @Test
  void aJobThatWaitedBeforeThereWereTurnsIsFirstInTheEnginesQueue() {
    migrate("turns", "6");
    sql.sql(
            """
            insert into turns.users (id, email, password_hash, display_name)
            values (gen_random_uuid(), 'owner@example.com', '', '');
            insert into turns.jobs (id, owner_user_id, correlation_id, tool, queue,
                                    input_document_ids, available_at, expires_at)
            select gen_random_uuid(), id, '', 'rotate', 'engine', '{}', now(), now() from turns.users
            """)
        .update();

    migrate("turns", "latest");

    assertThat(
            sql.sql("select concat_ws(' ', state, queue, priority_lane, turn) from turns.jobs")
                .query(String.class)
                .single())
        .isEqualTo("queued engine standard 0");
  }

  @Test
  void theFirstAdminAndWhatItOwnsComeThroughWhenWorkspacesCanOwnThings() {
    migrate("owners", "6");
    sql.sql(
            """
            insert into owners.users (id, email, password_hash, display_name, site_role)
            values (gen_random_uuid(), 'admin@example.com', '$argon2id$', '', 'admin');
            insert into owners.api_keys (id, owner_user_id, name, key_prefix, key_hash, last_four, environment)
            select gen_random_uuid(), id, 'First', 'pk_live_', repeat('a', 64), '0000', 'live' from owners.users
            """)
        .update();

    migrate("owners", "latest");

    assertThat(
            sql.sql(
                    """
                    select email from owners.users u join owners.owners o using (id)
                    join owners.api_keys k on k.owner_id = o.id and k.created_by = u.id
                    where email_verified_at is not null
                    """)
                .query(String.class)
                .list())
        .containsExactly("admin@example.com");
  }

  private void migrate(String schema, String version) {
    Flyway.configure().dataSource(database).schemas(schema).target(version).load().migrate();
  }
}
