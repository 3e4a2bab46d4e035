package io.pdfworks.jobs;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Host;
import io.pdfworks.platform.Settings;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class EngineConfiguration {
  @Bean
  Engine engine(Settings settings, Host host) {
    return new Engine(settings.limits(), host);
  }
}
