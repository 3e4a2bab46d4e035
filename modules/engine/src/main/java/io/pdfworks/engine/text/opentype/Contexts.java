package io.pdfworks.engine.text.opentype;

import static io.pdfworks.engine.text.opentype.Pass.NO_MATCH;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contextual subtable: where a sequence of glyphs matches, other lookups are applied inside it. A
 * chained one also looks at the glyphs before and after the sequence.
 */
record Contexts(Pass pass, Table table, boolean isChained) {
  private static final int BY_GLYPH = 1;
  private static final int BY_CLASS = 2;
  private static final int BY_COVERAGE = 3;

  /** What a number in a rule means depends on the subtable's format. */
  private interface Matcher {
    boolean matches(int number, int glyph);
  }

  private record Matchers(Matcher before, Matcher input, Matcher after) {}

  /** So many 16-bit numbers in a rule. */
  private record Numbers(Table rule, int start, int count) {
    static Numbers counted(Table rule, int countAt) {
      return new Numbers(rule, countAt + 2, rule.u16(countAt));
    }

    int get(int index) {
      return rule.u16(start + 2 * index);
    }

    int end() {
      return start + 2 * count;
    }
  }

  static Table coverage(Table table, boolean isChained) {
    if (table.u16(0) != BY_COVERAGE) {
      return table.link(2);
    }
    return table.link(isChained ? 6 + 2 * table.u16(2) : 6);
  }

  int apply(int coverageIndex, int at) {
    return switch (table.u16(0)) {
      case BY_GLYPH -> {
        Matcher same = (number, glyph) -> number == glyph;
        yield applyFirst(table.item(4, coverageIndex), new Matchers(same, same, same), at);
      }
      case BY_CLASS -> {
        Table classes = table.link(isChained ? 6 : 4);
        Table rules = table.item(isChained ? 10 : 6, classes.classOf(pass.glyphs().get(at).id));
        Matcher input = (number, glyph) -> classes.classOf(glyph) == number;
        yield applyFirst(rules, new Matchers(byClass(4), input, byClass(8)), at);
      }
      default -> {
        Matcher covered = (offset, glyph) -> table.from(offset).indexOf(glyph) >= 0;
        yield applyRule(table.from(2), new Matchers(covered, covered, covered), at);
      }
    };
  }

  private Matcher byClass(int link) {
    return (number, glyph) -> table.link(link).classOf(glyph) == number;
  }

  private int applyFirst(Table rules, Matchers matchers, int at) {
    int next = NO_MATCH;
    for (int i = 0; i < rules.u16(0) && next == NO_MATCH; i++) {
      next = applyRule(rules.item(0, i), matchers, at);
    }
    return next;
  }

  private int applyRule(Table rule, Matchers matchers, int at) {
    Numbers none = new Numbers(rule, 0, 0);
    Numbers before = isChained ? Numbers.counted(rule, 0) : none;
    // The first glyph is matched already. Only one format lists it.
    int inputStart = before.end() + (isChained ? 2 : 4) + (table.u16(0) == BY_COVERAGE ? 2 : 0);
    Numbers input = new Numbers(rule, inputStart, rule.u16(before.end()) - 1);
    Numbers after = isChained ? Numbers.counted(rule, input.end()) : none;

    List<Integer> positions = follow(at, 1, false, input, matchers.input());
    if (positions == null
        || follow(at, -1, true, before, matchers.before()) == null
        || follow(positions.get(input.count()), 1, true, after, matchers.after()) == null) {
      return NO_MATCH;
    }
    Table actions = rule.from(isChained ? after.end() + 2 : input.end());
    return applyActions(actions, rule.u16(isChained ? after.end() : 2), positions);
  }

  /** The position to start from and those of the glyphs that match, if all do. */
  private @Nullable List<Integer> follow(
      int from, int step, boolean isContext, Numbers numbers, Matcher matcher) {
    List<Integer> positions = new ArrayList<>(numbers.count() + 1);
    positions.add(from);
    for (int i = 0; i < numbers.count(); i++) {
      int number = numbers.get(i);
      int at =
          pass.match(positions.get(i), step, isContext, glyph -> matcher.matches(number, glyph));
      if (at == NO_MATCH) {
        return null;
      }
      positions.add(at);
    }
    return positions;
  }

  private int applyActions(Table actions, int count, List<Integer> positions) {
    int end = positions.get(positions.size() - 1) + 1;
    for (int i = 0; i < count; i++) {
      int index = actions.u16(4 * i);
      if (index < positions.size()) {
        int sizeBefore = pass.glyphs().size();
        pass.applyNested(actions.u16(4 * i + 2), positions.get(index));
        int growth = pass.glyphs().size() - sizeBefore;
        end = Math.max(end + growth, positions.get(index));
        renumber(positions, index, growth);
      }
    }
    return end;
  }

  /** Later actions count the glyphs as they are after earlier ones have added or merged some. */
  private static void renumber(List<Integer> positions, int index, int growth) {
    for (int gone = 0; gone < -growth && index + 1 < positions.size(); gone++) {
      positions.remove(/* index */ index + 1);
    }
    for (int i = index + 1; i < positions.size(); i++) {
      positions.set(i, positions.get(i) + growth);
    }
    for (int added = 1; added <= growth; added++) {
      positions.add(index + added, positions.get(index) + added);
    }
  }
}
