package io.pdfworks.jobs.batch;

import io.pdfworks.jobs.JobOrder;
import java.util.List;
import java.util.UUID;

/**
 * What a caller asks for.
 *
 * @param each what every item's job is given
 */
public record BatchOrder(JobOrder each, List<Item> items) {
  public static final int MOST_ITEMS = 1000;

  /**
   * @param passwords one for each document, or none
   */
  public record Item(List<UUID> documents, List<String> passwords) {
    @Override
    public String toString() {
      return "Item" + documents;
    }
  }
}
