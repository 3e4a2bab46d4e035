package io.pdfworks.engine.compare;

import io.pdfworks.engine.geometry.Bounds;

/**
 * A box on a page.
 *
 * @param page from 1
 * @param box in user space
 */
public record Place(int page, Bounds box) {}
