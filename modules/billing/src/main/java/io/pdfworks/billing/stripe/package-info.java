/** What is said to Stripe, and the mirror of what it says. */
@NullMarked
package io.pdfworks.billing.stripe;

import org.jspecify.annotations.NullMarked;
