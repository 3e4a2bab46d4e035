/** The routes of usage, of the billing page, and of Stripe's events. */
@NullMarked
package io.pdfworks.billing.web;

import org.jspecify.annotations.NullMarked;
