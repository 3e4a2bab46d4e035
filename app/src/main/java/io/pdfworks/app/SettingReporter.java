package io.pdfworks.app;

import io.pdfworks.platform.SettingException;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.core.NestedExceptionUtils;

/** Keeps Spring from printing a stack trace for a bad setting, for which main prints one line. */
final class SettingReporter implements SpringBootExceptionReporter {
  @Override
  public boolean reportException(Throwable failure) {
    return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SettingException;
  }
}
