package io.pdfworks.platform;

import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who a request acts for. Every query takes the owner from here.
 *
 * @param keyId null for a person who uses the pages
 * @param testMode the key is a {@code pk_test_} one
 */
public record Caller(UUID ownerId, @Nullable UUID keyId, Set<Scope> scopes, boolean testMode) {}
