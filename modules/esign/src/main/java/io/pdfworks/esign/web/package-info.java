@NullMarked
package io.pdfworks.esign.web;

import org.jspecify.annotations.NullMarked;
