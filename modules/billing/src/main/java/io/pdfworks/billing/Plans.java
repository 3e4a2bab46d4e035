package io.pdfworks.billing;

import io.pdfworks.platform.ApiException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;

@Service
public class Plans {
  private final JdbcClient sql;
  private final SingletonSupplier<Integer> guestTasks;

  Plans(JdbcClient sql) {
    this.sql = sql;
    guestTasks =
        SingletonSupplier.of(
            () -> Objects.requireNonNullElse(get(Plan.GUEST).deviceTasks(), Integer.MAX_VALUE));
  }

  /** The cheapest first. */
  public List<Plan> all() {
    return sql.sql("select * from plans order by price_cents, file_bytes")
        .query(new SimplePropertyRowMapper<>(Plan.class))
        .list();
  }

  public List<Plan> forSale() {
    return all().stream().filter(plan -> plan.priceCents() > 0).toList();
  }

  public Plan get(String key) {
    return all().stream()
        .filter(plan -> plan.key().equals(key))
        .findFirst()
        .orElseThrow(() -> ApiException.invalid("plan", "There is no such plan."));
  }

  /** Read once, so that pages are served while the database is away. */
  public int guestTasksADay() {
    return guestTasks.obtain();
  }

  /** In place of any subscription, and free of charge. Null takes it back. */
  public void grant(UUID owner, @Nullable String key) {
    sql.sql(
            "insert into billing_accounts (owner_id, granted_plan) values (:owner, :plan) on conflict (owner_id) do update set granted_plan = :plan")
        .param("owner", owner)
        .param("plan", key == null ? null : get(key).key())
        .update();
  }
}
