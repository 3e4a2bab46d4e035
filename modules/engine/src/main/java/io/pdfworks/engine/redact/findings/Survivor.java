package io.pdfworks.engine.redact.findings;

/**
 * Something that should be gone and is not.
 *
 * @param page from 1, or 0 where it belongs to no page
 */
public record Survivor(Place place, int page) {}
