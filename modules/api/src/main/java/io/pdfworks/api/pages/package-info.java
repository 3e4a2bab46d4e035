/** What the web app needs of a server: what it can do, and a session in which to ask for it. */
@NullMarked
package io.pdfworks.api.pages;

import org.jspecify.annotations.NullMarked;
