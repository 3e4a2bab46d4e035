package io.pdfworks.engine.compare;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * All that differs between two versions.
 *
 * @param changes in the order of the pairs of pages
 */
public record Comparison(Version old, Version fresh, List<PagePair> pages, List<Change> changes) {
  /** Of the progress bar, for each file. */
  static final int SHARE_OF_READING = 38;

  public static Comparison of(
      Document oldFile, Document newFile, Host host, Warnings warnings, Progress progress) {
    Version old = Version.read(oldFile, host, warnings, progress, 10);
    Version fresh = Version.read(newFile, host, warnings, progress, 10 + SHARE_OF_READING);
    RunningHeads oldHeads = new RunningHeads(old);
    RunningHeads newHeads = new RunningHeads(fresh);
    TextChanges body = bodyChanges(oldHeads.body(newHeads), newHeads.body(oldHeads), progress);
    List<Pairing.Pair> pairs = Pairing.of(old, fresh, body, progress);
    List<Change> changes = new ArrayList<>(body.changes());
    changes.addAll(headChanges(oldHeads, newHeads, pairs, progress));
    changes.addAll(ItemChanges.of(old, fresh, pairs, progress));
    sort(changes, pairs);
    return new Comparison(old, fresh, judged(pairs, old, fresh, changes), changes);
  }

  public boolean isIdentical() {
    return changes.isEmpty()
        && pages.stream().allMatch(each -> each.status() == PagePair.Status.SAME);
  }

  private static TextChanges bodyChanges(List<Token> old, List<Token> fresh, Progress progress) {
    Hyphenation hyphenation = new Hyphenation();
    Tokens.teach(old, hyphenation);
    Tokens.teach(fresh, hyphenation);
    List<Token> was = Tokens.mended(old, hyphenation);
    List<Token> is = Tokens.mended(fresh, hyphenation);
    return new TextChanges(was, keys(was), is, keys(is), progress);
  }

  /** Programs differ in which of these they give for the same glyph. */
  private static List<String> keys(List<Token> tokens) {
    return tokens.stream()
        .map(token -> token.text().replace('\u2010', '-').replace('\u2011', '-').replace('’', '\''))
        .toList();
  }

  private static List<Change> headChanges(
      RunningHeads old, RunningHeads fresh, List<Pairing.Pair> pairs, Progress progress) {

    List<Change> changes = new ArrayList<>();
    for (Pairing.Pair pair : pairs) {
      if (pair.isWhole()) {
        boolean hasMoved = pair.old() != pair.fresh();
        List<Token> was = old.on(pair.old(), fresh, hasMoved);
        List<Token> is = fresh.on(pair.fresh(), old, hasMoved);
        changes.addAll(new TextChanges(was, old.keys(was), is, fresh.keys(is), progress).changes());
      }
    }
    return changes;
  }

  private static void sort(List<Change> changes, List<Pairing.Pair> pairs) {
    int[] oldRows = new int[pairs.size() + 1];
    int[] newRows = new int[pairs.size() + 1];
    for (int row = 0; row < pairs.size(); row++) {
      oldRows[pairs.get(row).old()] = row;
      newRows[pairs.get(row).fresh()] = row;
    }
    changes.sort(
        Comparator.comparingInt(change ->
            change.showsNew() ? newRows[change.fresh().page()] : oldRows[change.old().page()]));
  }

  private static List<PagePair> judged(
      List<Pairing.Pair> pairs, Version old, Version fresh, List<Change> changes) {
    BitSet oldMarked = new BitSet();
    BitSet newMarked = new BitSet();
    for (Change change : changes) {
      if (change.showsOld()) {
        change.old().places().forEach(place -> oldMarked.set(place.page()));
      }
      if (change.showsNew()) {
        change.fresh().places().forEach(place -> newMarked.set(place.page()));
      }
    }
    List<PagePair> pages = new ArrayList<>();
    for (Pairing.Pair pair : pairs) {
      Sheet was = pair.old() == 0 ? null : old.sheet(pair.old());
      Sheet is = pair.fresh() == 0 ? null : fresh.sheet(pair.fresh());
      PagePair.Status status;
      if (was == null || is == null) {
        status = was == null ? PagePair.Status.INSERTED : PagePair.Status.REMOVED;
      } else if (oldMarked.get(pair.old()) || newMarked.get(pair.fresh())) {
        status = PagePair.Status.CHANGED;
      } else {
        status = was.looksLike(is) ? PagePair.Status.SAME : PagePair.Status.REDRAWN;
      }
      boolean isVisual = (was != null && was.needsEyes()) || (is != null && is.needsEyes());
      pages.add(new PagePair(pair.old(), pair.fresh(), status, isVisual));
    }
    return pages;
  }
}
