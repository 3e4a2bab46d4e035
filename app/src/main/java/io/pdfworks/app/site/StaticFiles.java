package io.pdfworks.app.site;

import java.time.Duration;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;

/** The built site's files, sent as their {@code .gz} siblings to browsers that take those. */
@Configuration(proxyBeanMethods = false)
class StaticFiles implements WebMvcConfigurer {
  /** For an asset, whose name holds a hash of its content, so that it never changes. */
  static final CacheControl FOR_GOOD =
      CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

  @Override
  public void addResourceHandlers(ResourceHandlerRegistry registry) {
    serve(registry, "assets/", FOR_GOOD);
    serve(registry, "", CacheControl.noCache());
  }

  private static void serve(ResourceHandlerRegistry registry, String folder, CacheControl caching) {
    registry
        .addResourceHandler("/" + folder + "**")
        .addResourceLocations("classpath:/static/" + folder)
        .setCacheControl(caching)
        .setUseLastModified(false) // a reproducible jar gives every release the same date
        .resourceChain(true)
        .addResolver(new EncodedResourceResolver());
  }
}
