package io.pdfworks.converters.web;

import io.pdfworks.converters.reading.WarningWire;
import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One job's warnings, gathered in the sandbox by any thread. */
public final class Remarks {
  private static final int MOST_RESOURCES = 50;
  private static final int MOST_OF_ANOTHER_KIND = 5;

  private record Remark(Warnings.Code code, String message) {}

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
    Warnings all = new Warnings();
    remarks.forEach(remark -> all.add(remark.code(), remark.message()));
    reasonsByAddress.entrySet().stream()
        .limit(MOST_RESOURCES)
        .map(entry -> entry.getKey() + " was not loaded: " + entry.getValue())
        .forEach(message -> all.add(Warnings.Code.RESOURCE_NOT_LOADED, message));
    int more = reasonsByAddress.size() - MOST_RESOURCES;
    if (more > 0) {
      all.add(
          Warnings.Code.RESOURCE_NOT_LOADED,
          Wording.count(more, "more resource") + " could not be loaded.");
    }
    WarningWire.send(channel, all);
  }
}
