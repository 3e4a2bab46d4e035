/**
 * Types that LibreOffice 7.3 added to its API. The bridge finds them by name, and JODConverter's
 * copy of the API is older.
 */
@NullMarked
package com.sun.star.awt;

import org.jspecify.annotations.NullMarked;
