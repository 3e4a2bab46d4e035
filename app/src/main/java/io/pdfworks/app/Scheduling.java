package io.pdfworks.app;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.task.SimpleAsyncTaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The janitors' timers. */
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
}
