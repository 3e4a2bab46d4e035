package io.pdfworks.api.errors;

import io.pdfworks.engine.Limits;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.OptionsLimit;
import io.pdfworks.platform.Settings;
import io.swagger.v3.oas.annotations.Hidden;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** JSON bodies are parsed in memory, so each is cut off a little past the largest options. */
@ControllerAdvice
@Hidden
class JsonBodyLimit extends RequestBodyAdviceAdapter {
  /** Room for the ids of the most files that a job can be allowed. */
  private static final int BESIDES_OPTIONS = 512 * 1024;

  private final Limits limits;

  JsonBodyLimit(Settings settings) {
    this.limits = settings.limits();
  }

  @Override
  public boolean supports(
      MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
    return true;
  }

  @Override
  public HttpInputMessage beforeBodyRead(
      HttpInputMessage message,
      MethodParameter parameter,
      Type type,
      Class<? extends HttpMessageConverter<?>> converter)
      throws IOException {
    boolean takesEdits = parameter.hasParameterAnnotation(OptionsLimit.OfAnyTool.class);
    int options = takesEdits ? limits.largestOptionsBytes() : limits.optionsBytes();
    OptionsLimit limit = OptionsLimit.of(options, limits).plus(BESIDES_OPTIONS);
    byte[] body = message.getBody().readNBytes(limit.bytes() + 1);
    if (body.length > limit.bytes()) {
      throw new ApiException(ErrorCode.LIMIT_EXCEEDED, "The body " + limit.refusal());
    }
    return new Buffered(message.getHeaders(), new ByteArrayInputStream(body));
  }

  private record Buffered(HttpHeaders getHeaders, InputStream getBody)
      implements HttpInputMessage {}
}
