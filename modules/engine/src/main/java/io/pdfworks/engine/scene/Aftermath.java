package io.pdfworks.engine.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows a show and depends on the state that it leaves. */
public final class Aftermath {
  /** The {@code ET} of a text object, and the show that the object starts with. */
  public record Closing(Span span, Show first) {}

  private final List<String> overridden = new ArrayList<>(0);
  private boolean isRestored;
  private @Nullable Show nextInObject;
  private @Nullable Show heir;
  private @Nullable LeadIn trailing;
  private @Nullable Closing closing;

  /** The next show of the same text object. */
  public @Nullable Show nextInObject() {
    return nextInObject;
  }

  /** The next show, if nothing but that can inherit this one's spacing. */
  public @Nullable Show heir() {
    return heir;
  }

  /** The steps after the last show of a text object. */
  public List<LeadIn.Step> trailing() {
    return trailing == null ? List.of() : trailing.steps();
  }

  /** Whether nothing later uses what this operator, such as {@code Tw}, had set for the show. */
  public boolean forgets(String operator) {
    return isRestored || overridden.contains(operator);
  }

  /** Null unless this is the last show of a text object. */
  public @Nullable Closing closing() {
    return closing;
  }

  void setClosing(Closing end) {
    closing = end;
  }

  void noteOverride(String operator) {
    if (!overridden.contains(operator)) {
      overridden.add(operator);
    }
  }

  void noteRestore() {
    isRestored = true;
  }

  void setNextInObject(Show next) {
    nextInObject = next;
  }

  void setHeir(Show next) {
    heir = next;
  }

  void setTrailing(LeadIn steps) {
    trailing = steps;
  }
}
