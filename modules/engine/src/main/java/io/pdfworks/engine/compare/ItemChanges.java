package io.pdfworks.engine.compare;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The differences in field values, pictures, drawings and annotations. */
final class ItemChanges {
  /** So many on one page are the tiles or strips of one picture. */
  private static final int MOST_PICTURES_NAMED = 12;

  private ItemChanges() {}

  static List<Change> of(Version old, Version fresh, List<Pairing.Pair> pairs, Progress progress) {
    List<Change> changes = fields(values(old), values(fresh));
    List<List<Item>> gone = new ArrayList<>();
    List<List<Item>> come = new ArrayList<>();
    for (Pairing.Pair pair : pairs) {
      progress.checkpoint();
      gone.add(others(old, pair.old()));
      come.add(others(fresh, pair.fresh()));
      cancel(List.of(gone.get(gone.size() - 1)), List.of(come.get(come.size() - 1)));
    }
    // What has only gone to another page with its text has not changed.
    cancel(gone, come);
    for (int at = 0; at < pairs.size(); at++) {
      progress.checkpoint();
      onPage(gathered(gone.get(at)), gathered(come.get(at)), changes);
    }
    return changes;
  }

  /** By name. Of a field's widgets, the one that is on speaks for it. */
  private static Map<String, Item> values(Version version) {
    Map<String, Item> values = new LinkedHashMap<>();
    for (Sheet sheet : version.sheets()) {
      for (Item item : sheet.items()) {
        if (item.subject() == Change.Subject.FIELD) {
          values.merge(item.name(), item, (first, next) -> first.text().isEmpty() ? next : first);
        }
      }
    }
    return values;
  }

  private static List<Change> fields(Map<String, Item> old, Map<String, Item> fresh) {
    List<Change> changes = new ArrayList<>();
    Set<String> names = new LinkedHashSet<>(fresh.keySet());
    names.addAll(old.keySet());
    for (String name : names) {
      Change.Side was = old.containsKey(name) ? old.get(name).side() : Change.Side.NOTHING;
      Change.Side is = fresh.containsKey(name) ? fresh.get(name).side() : Change.Side.NOTHING;
      if (!was.text().equals(is.text())) {
        Change.Kind kind = kind(!was.text().isEmpty(), !is.text().isEmpty());
        changes.add(new Change(kind, Change.Subject.FIELD, name, was, is, "", ""));
      }
    }
    return changes;
  }

  private static List<Item> others(Version version, int page) {
    List<Item> items = new ArrayList<>(page == 0 ? List.of() : version.sheet(page).items());
    items.removeIf(item -> item.subject() == Change.Subject.FIELD);
    return items;
  }

  /** Takes from both sides what the other has too. */
  private static void cancel(List<List<Item>> gone, List<List<Item>> come) {
    Map<Long, Integer> inOld = counts(gone);
    Map<Long, Integer> inNew = counts(come);
    gone.forEach(items -> take(items, inNew));
    come.forEach(items -> take(items, inOld));
  }

  private static Map<Long, Integer> counts(List<List<Item>> pages) {
    Map<Long, Integer> counts = new HashMap<>();
    pages.forEach(items -> items.forEach(item -> counts.merge(item.identity(), 1, Integer::sum)));
    return counts;
  }

  private static void take(List<Item> items, Map<Long, Integer> counts) {
    List<Item> all = new ArrayList<>(items);
    items.clear();
    for (Item item : all) {
      if (counts.merge(item.identity(), -1, Integer::sum) < 0) {
        items.add(item);
      }
    }
  }

  private static List<Item> gathered(List<Item> items) {
    gather(items, Change.Subject.IMAGE, MOST_PICTURES_NAMED);
    gather(items, Change.Subject.DRAWING, 1);
    return items;
  }

  private static void gather(List<Item> items, Change.Subject subject, int most) {
    List<Item> parts = items.stream().filter(item -> item.subject() == subject).toList();
    if (parts.size() > most) {
      items.removeIf(item -> item.subject() == subject);
      items.add(Item.around(parts));
    }
  }

  /** One that comes where another of its kind went has replaced it. */
  private static void onPage(List<Item> gone, List<Item> come, List<Change> into) {
    for (Item is : come) {
      int at = 0;
      while (at < gone.size() && !is.standsFor(gone.get(at))) {
        at++;
      }
      boolean replaces = at < gone.size();
      Change.Side was = replaces ? gone.remove(at).side() : Change.Side.NOTHING;
      into.add(new Change(kind(replaces, true), is.subject(), is.name(), was, is.side(), "", ""));
    }
    for (Item was : gone) {
      into.add(
          new Change(
              Change.Kind.DELETED,
              was.subject(),
              was.name(),
              was.side(),
              Change.Side.NOTHING,
              "",
              ""));
    }
  }

  private static Change.Kind kind(boolean was, boolean is) {
    if (was && is) {
      return Change.Kind.REPLACED;
    }
    return was ? Change.Kind.DELETED : Change.Kind.INSERTED;
  }
}
