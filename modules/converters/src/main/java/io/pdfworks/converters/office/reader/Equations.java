package io.pdfworks.converters.office.reader;

import java.util.List;
import java.util.stream.Collectors;

/** Writes an equation on one line, as people type one: {@code (a+b)/2}, {@code x^2}. */
final class Equations {
  private Equations() {}

  static String linear(Node math) {
    return switch (math.name()) {
      case "t" -> math.text();
      case "f" -> operand(math.at("num")) + "/" + operand(math.at("den"));
      case "sub" -> script("_", math);
      case "sup", "lim" -> script(math.is("sup") ? "^" : "_", math);
      case "rad" -> linear(math.at("deg")) + "√" + operand(math.at("e"));
      case "func" -> linear(math.at("fName")) + " " + linear(math.at("e"));
      case "nary" ->
          sign(math.at("naryPr", "chr"), "∫")
              + linear(math.at("sub"))
              + linear(math.at("sup"))
              + " "
              + linear(math.at("e"));
      case "d" ->
          sign(math.at("dPr", "begChr"), "(")
              + joined(math.all("e"), sign(math.at("dPr", "sepChr"), "|"))
              + sign(math.at("dPr", "endChr"), ")");
      case "m" -> joined(math.all("mr"), "; ");
      case "mr" -> joined(math.all("e"), ", ");
      case "eqArr" -> joined(math.all("e"), "; ");
      case "oMathPara" -> joined(math.all("oMath"), "; ");
      case "del" -> "";
      default -> joined(math.children(), "");
    };
  }

  private static String script(String sign, Node script) {
    String text = operand(script);
    return text.isEmpty() ? "" : sign + text;
  }

  private static String operand(Node node) {
    String text = joined(node.children(), "");
    return text.matches("\\p{L}?|[\\p{N}.]+|\\([^()]*\\)") ? text : "(" + text + ")";
  }

  private static String sign(Node stated, String usual) {
    return stated.exists() ? stated.value() : usual;
  }

  private static String joined(List<Node> nodes, String between) {
    return nodes.stream().map(Equations::linear).collect(Collectors.joining(between));
  }
}
