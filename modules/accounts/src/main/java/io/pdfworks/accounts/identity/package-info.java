/** Who someone is: accounts, passwords, second factors and mailed links. */
@NullMarked
package io.pdfworks.accounts.identity;

import org.jspecify.annotations.NullMarked;
