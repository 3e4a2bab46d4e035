package io.pdfworks.api.pages;

import io.pdfworks.accounts.Doors;
import io.pdfworks.engine.Facility;
import io.pdfworks.platform.Settings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Tools")
class CapabilitiesController {
  private final Settings settings;
  private final Doors doors;
  private final List<Facility> facilities;

  CapabilitiesController(Settings settings, Doors doors, List<Facility> facilities) {
    this.settings = settings;
    this.doors = doors;
    this.facilities = facilities;
  }

  record Capabilities(
      @Schema(description = "How long files stay after their job has ended, at most.")
          long retentionSeconds,
      long maxFileBytes,
      @Schema(description = "Whether the pages may upload without an account.") boolean guests,
      @Schema(
              description =
                  "By name. Each has `unavailable`, a reason or null, and facts of its own.")
          Map<String, Object> facilities) {}

  @Operation(summary = "Say what this server can do, and what it keeps")
  @SecurityRequirements
  @GetMapping("/v1/capabilities")
  Capabilities getCapabilities(HttpServletRequest request) {
    Map<String, Object> described = new TreeMap<>();
    facilities.forEach(facility -> described.put(facility.name(), describe(facility)));
    Settings.Retention retention = settings.retention();
    return new Capabilities(
        Math.min(retention.afterJob().toSeconds(), retention.afterUpload().toSeconds()),
        settings.limits().fileBytes(),
        doors.admitsGuests(request),
        described);
  }

  private static Map<String, @Nullable Object> describe(Facility facility) {
    Map<String, @Nullable Object> facts = new TreeMap<>();
    facts.putAll(facility.facts());
    facts.put("unavailable", facility.whyUnavailable().orElse(null));
    return facts;
  }
}
