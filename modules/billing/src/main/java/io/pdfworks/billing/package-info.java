/** Plans, what they allow, what has been used of that, and Stripe. */
@NullMarked
package io.pdfworks.billing;

import org.jspecify.annotations.NullMarked;
