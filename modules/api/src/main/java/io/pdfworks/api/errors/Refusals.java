package io.pdfworks.api.errors;

import io.pdfworks.engine.ToolException;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.FullDisk;
import io.pdfworks.platform.Problem;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.stream.Collectors;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says what each exception means to a caller. A library's own message is never passed on. */
final class Refusals {
  private Refusals() {}

  static Refusal of(Throwable fault) {
    return switch (fault) {
      case ApiException e -> new Refusal(e.problem());
      case ToolException e -> new Refusal(Problem.of(e));
      case HttpMessageNotReadableException e -> new Refusal(unreadableJson(e.getCause()));
      case MismatchedInputException e -> new Refusal(unreadableJson(e));
      case MethodArgumentTypeMismatchException e ->
          new Refusal(
              new Problem(
                  ErrorCode.INVALID_REQUEST,
                  e.getName(),
                  e.getName()
                      + (boolean.class.equals(e.getRequiredType())
                          ? " must be true or false."
                          : " must be a whole number.")));
      case HttpMediaTypeNotSupportedException e ->
          new Refusal(
              415,
              Refusal.invalid(
                  "This route does not take that Content-Type. Send %s."
                      .formatted(
                          e.getSupportedMediaTypes().stream()
                              .findFirst()
                              .orElse(MediaType.APPLICATION_JSON))));
      case Exception e when FullDisk.caused(e) -> new Refusal(FullDisk.PROBLEM);
      case ErrorResponse e -> Refusal.ofStatus(e.getStatusCode().value());
      case InvalidParameterException _ -> Refusal.ofStatus(400);
      case DataAccessResourceFailureException _,
          TransientDataAccessException _,
          TransactionException _,
          UncheckedIOException _,
          IOException _ ->
          Refusal.ofStatus(503);
      case DataAccessException e when isConnectionLoss(e.getMostSpecificCause()) ->
          Refusal.ofStatus(503);
      case ServletException e when e.getCause() != null -> of(e.getCause());
      default -> Refusal.ofStatus(500);
    };
  }

  /** SQLSTATE class 08 is a broken connection, and 57P a PostgreSQL that is going down. */
  private static boolean isConnectionLoss(Throwable cause) {
    return cause instanceof SQLException e && String.valueOf(e.getSQLState()).matches("(08|57P).*");
  }

  private static Problem unreadableJson(@Nullable Throwable cause) {
    if (cause instanceof UnrecognizedPropertyException e) {
      String known =
          e.getKnownPropertyIds().stream()
              .map(Object::toString)
              .sorted()
              .collect(Collectors.joining(", "));
      return new Problem(
          ErrorCode.INVALID_REQUEST,
          e.getPropertyName(),
          "There is no field \"%s\". This route takes: %s.".formatted(e.getPropertyName(), known));
    }
    if (cause instanceof MismatchedInputException e && !e.getPath().isEmpty()) {
      String field = e.getPath().getFirst().getPropertyName();
      return new Problem(
          ErrorCode.INVALID_REQUEST,
          field,
          "\"%s\" has the wrong type. /docs gives the type of each field.".formatted(field));
    }
    String where =
        cause instanceof JacksonException e && e.getLocation() != null
            ? " (line %d, column %d)"
                .formatted(e.getLocation().getLineNr(), e.getLocation().getColumnNr())
            : "";
    return Refusal.invalid(
        "The body is missing or is not one well-formed JSON object"
            + where
            + ". Correct it and send it again.");
  }
}
