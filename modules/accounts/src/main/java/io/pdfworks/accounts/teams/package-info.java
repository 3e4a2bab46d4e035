/** Workspaces, their members and invitations. */
@NullMarked
package io.pdfworks.accounts.teams;

import org.jspecify.annotations.NullMarked;
