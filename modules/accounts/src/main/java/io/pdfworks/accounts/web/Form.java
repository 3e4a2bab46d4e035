package io.pdfworks.accounts.web;

import io.pdfworks.platform.Fields;
import org.jspecify.annotations.Nullable;

/** The body of any request about an account. Each route reads the fields that it needs. */
record Form(
    @Nullable String email,
    @Nullable String password,
    @Nullable String newPassword,
    @Nullable String code,
    @Nullable String token,
    @Nullable String name) {
  String requiredToken() {
    return Fields.required(token, "token");
  }

  @Override
  public String toString() {
    return "Form[hidden]";
  }
}
