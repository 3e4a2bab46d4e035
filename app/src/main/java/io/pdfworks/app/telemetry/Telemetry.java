package io.pdfworks.app.telemetry;

import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.TracerProvider;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.resources.Resource;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import io.pdfworks.platform.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Without Actuator, whose spans hold URLs, and a signer's URL is a secret. */
@Configuration(proxyBeanMethods = false)
class Telemetry {
  @Bean
  PrometheusMeterRegistry meters() {
    var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    Stream.of(
            new JvmMemoryMetrics(),
            new JvmThreadMetrics(),
            new FileDescriptorMetrics(),
            new ProcessorMetrics())
        .forEach(source -> source.bindTo(meters));
    return meters;
  }

  @Bean
  TracerProvider tracers(Settings settings) {
    URI collector = settings.node().tracesUrl();
    if (collector == null) {
      return TracerProvider.noop();
    }
    var exporter = OtlpHttpSpanExporter.builder().setEndpoint(collector.toString()).build();
    return SdkTracerProvider.builder()
        .setResource(Resource.builder().put("service.name", "pdfworks").build())
        .addSpanProcessor(
            BatchSpanProcessor.builder(exporter).setScheduleDelay(Duration.ofSeconds(1)).build())
        .build();
  }

  @Bean
  Tracer tracer(TracerProvider tracers) {
    return tracers.get("io.pdfworks");
  }
}
