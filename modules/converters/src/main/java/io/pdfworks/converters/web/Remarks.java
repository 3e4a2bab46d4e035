package io.pdfworks.converters.web;

import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One job's warnings, gathered in the sandbox by any thread. */
public final class Remarks {
  private static final int MOST_RESOURCES = 50;
  private static final int MOST_OF_ANOTHER_KIND = 5;
  private static final int MOST_IN_ALL = 100;
  private static final int LONGEST = 1000;

  private record Remark(Warnings.Code code, String message) {}

  private record Report(List<Remark> remarks) {}

  private final List<Remark> remarks = new ArrayList<>();
  private final Map<String, String> reasonsByAddress = new LinkedHashMap<>();

  public synchronized void add(Warnings.Code code, String message) {
    Remark remark = new Remark(code, message.replace(WebPrinter.ORIGIN, ""));
    long alike = remarks.stream().filter(other -> other.code() == code).count();
    if (alike < MOST_OF_ANOTHER_KIND && !remarks.contains(remark)) {
      remarks.add(remark);
    }
  }

  /** The first reason given for an address is its cause, and the others only follow from it. */
  synchronized void notLoaded(String address, String reason) {
    reasonsByAddress.putIfAbsent(Wording.quoted(Addresses.asWritten(address)), reason);
  }

  public synchronized void send(Channel channel) throws IOException {
    List<Remark> all = new ArrayList<>(remarks);
    reasonsByAddress.entrySet().stream()
        .limit(MOST_RESOURCES)
        .map(entry -> entry.getKey() + " was not loaded: " + entry.getValue())
        .forEach(message -> all.add(new Remark(Warnings.Code.RESOURCE_NOT_LOADED, message)));
    int more = reasonsByAddress.size() - MOST_RESOURCES;
    if (more > 0) {
      all.add(
          new Remark(
              Warnings.Code.RESOURCE_NOT_LOADED,
              Wording.count(more, "more resource") + " could not be loaded."));
    }
    channel.send(new Report(all));
  }

  /** Takes only known codes, and only so much. */
  public static void receive(Channel channel, Consumer<Warning> listener) throws IOException {
    Warnings warnings = new Warnings();
    channel.receive(Report.class).remarks().stream()
        .limit(MOST_IN_ALL)
        .forEach(each -> warnings.add(each.code(), Wording.shortened(each.message(), LONGEST)));
    warnings.toList().forEach(listener);
  }
}
