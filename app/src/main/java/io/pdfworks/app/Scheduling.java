package io.pdfworks.app;

import net.javacrumbs.shedlock.core.LockProvider;
import net.javacrumbs.shedlock.provider.jdbctemplate.JdbcTemplateLockProvider;
import net.javacrumbs.shedlock.spring.annotation.EnableSchedulerLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.task.SimpleAsyncTaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.EnableScheduling;

/**
 * The janitors' timers. Most claim rows with {@code skip locked} or are one statement, and so can
 * run on every node. The others take turns through ShedLock.
 */
@EnableSchedulerLock(defaultLockAtMostFor = "10m")
@Configuration(proxyBeanMethods = false)
@EnableScheduling
class Scheduling {
  private static final Logger log = LoggerFactory.getLogger(Scheduling.class);

  /** While the database is away every round fails, and a stack trace each would bury the log. */
  @Bean
  SimpleAsyncTaskSchedulerCustomizer oneLineForAFailedRound() {
    return scheduler ->
        scheduler.setErrorHandler(fault ->
            log.warn(
                "A janitor's round failed: {}",
                NestedExceptionUtils.getMostSpecificCause(fault).toString()));
  }

  @Bean
  LockProvider turns(JdbcTemplate sql) {
    return new JdbcTemplateLockProvider(
        JdbcTemplateLockProvider.Configuration.builder()
            .withJdbcTemplate(sql)
            .usingDbTime()
            .build());
  }
}
