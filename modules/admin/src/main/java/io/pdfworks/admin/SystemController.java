package io.pdfworks.admin;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.converters.ConverterHealth;
import io.pdfworks.documents.Contents;
import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Features;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Switches, storage and converters. */
@RestController
@RequestMapping("/internal/admin")
class SystemController {
  record Feature(String name, String kind, String label, boolean isOn) {}

  /** A deletion is overdue a minute after its time, unless a live job still needs the file. */
  record Storage(long files, long bytes, long overdue, @Nullable Instant oldestOverdue) {}

  record Converter(String name, @Nullable String unavailable) {}

  record Health(
      Storage storage,
      boolean canStore,
      List<Converter> converters,
      List<ConverterHealth.Activity> sandboxes,
      boolean isSandboxed) {}

  record Switch(@Nullable Boolean isOn) {}

  private final JdbcClient sql;
  private final Features features;
  private final List<Facility> facilities;
  private final Recognizer recognizer;
  private final ConverterHealth sandboxes;
  private final Contents contents;
  private final Settings settings;
  private final AuditLog audit;

  SystemController(
      JdbcClient sql,
      Features features,
      List<Facility> facilities,
      Recognizer recognizer,
      ConverterHealth sandboxes,
      Contents contents,
      Settings settings,
      AuditLog audit) {
    this.sql = sql;
    this.features = features;
    this.facilities = facilities;
    this.recognizer = recognizer;
    this.sandboxes = sandboxes;
    this.contents = contents;
    this.settings = settings;
    this.audit = audit;
  }

  @GetMapping("/features")
  List<Feature> features() {
    List<Feature> all =
        new ArrayList<>(
            List.of(feature(Features.SIGN_UP, "site", "Sign-up without an invitation")));
    recognizer
        .installedLanguages()
        .forEach(code -> all.add(feature(Features.ocrLanguage(code), "language", code)));
    Catalogue.tools()
        .forEach(tool -> all.add(feature(Features.tool(tool.slug()), "tool", tool.name())));
    return all;
  }

  @PutMapping("/features/{feature}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void set(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String feature,
      @RequestBody Switch change) {
    if (features().stream().noneMatch(known -> known.name().equals(feature))) {
      throw new ApiException(ErrorCode.NOT_FOUND, "There is no such feature.");
    }
    boolean isOn = Fields.required(change.isOn(), "isOn");
    audit.recordStaff(caller.user(), isOn ? "feature.enabled" : "feature.disabled", feature);
    features.set(feature, isOn);
  }

  @GetMapping("/health")
  Health health() {
    Storage storage =
        sql.sql(
                """
                select count(*) as files, coalesce(sum(size_bytes), 0) as bytes, count(*) filter (where is_late) as overdue,
                  min(expires_at) filter (where is_late) as oldest_overdue
                from (
                  select *, expires_at < now() - interval '1 minute'
                    and not exists (select from document_holds h where h.document_id = b.document_id) as is_late
                  from document_blobs b) blobs
                """)
            .query(Storage.class)
            .single();
    List<Converter> converters =
        facilities.stream()
            .map(one -> new Converter(one.name(), one.whyUnavailable().orElse(null)))
            .sorted(Comparator.comparing(Converter::name))
            .toList();
    return new Health(
        storage,
        contents.canStore(),
        converters,
        sandboxes.activity(),
        settings.conversion().sandboxed());
  }

  private Feature feature(String name, String kind, String label) {
    return new Feature(name, kind, label, features.isOn(name));
  }
}
