package io.pdfworks.engine.tools.security;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.encrypt.Lock;
import io.pdfworks.engine.encrypt.Password;
import io.pdfworks.engine.encrypt.Permission;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;

/** Writes the file again under a fresh key. */
final class Protect implements Tool {
  private static final OptionType<Password> PASSWORD = OptionType.TEXT.map(Password::of);
  private static final OptionType<Permission> PERMISSION = OptionType.oneOf(Permission.values());

  private static final Option<Password> USER =
      Option.optional(
          "userPassword", PASSWORD, "The password that opens the file. Without one, anyone can.");
  private static final Option<Password> OWNER =
      Option.optional(
          "ownerPassword",
          PASSWORD,
          "The password that opens the file and lifts its restrictions. Without one, a random one is set and forgotten.");
  private static final Option<List<Permission>> ALLOWED =
      Option.withDefault(
          "permissions",
          PERMISSION.list(),
          PERMISSION.schema().get("enum"),
          "What is allowed without the owner password. Readers keep to this by courtesy.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "protect",
        "Protect PDF",
        "/protect-pdf",
        "security",
        "Encrypt a PDF with a password, and choose what its readers may do.",
        List.of(USER, OWNER, ALLOWED));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (given(USER, options).isEmpty() && given(OWNER, options).isEmpty()) {
      throw Options.invalid(
          USER.name(),
          "or “ownerPassword” is required. Give the password that the result is to have.");
    }
    if (given(OWNER, options).isSameAs(given(USER, options)) && restricts(options)) {
      throw Options.invalid(
          OWNER.name(),
          "is the same as “userPassword”, so whoever opens the file would be free of its restrictions. Choose another, or leave it out.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Output output = bench.copyOf(bench.document());
    new Claims(bench.document(), bench.warnings()).withdrawForEncryption(output);
    warnOfSurprises(options, bench.warnings());
    Password owner = given(OWNER, options);
    Lock lock =
        new Lock(
            given(USER, options),
            owner.isEmpty() ? Password.random() : owner,
            options.get(ALLOWED));
    return bench.answers().pdfLockedWith(lock, bench.stemWith("protected"), output);
  }

  private static void warnOfSurprises(Options options, Warnings warnings) {
    if (given(USER, options).isEmpty() && !restricts(options)) {
      warnings.add(
          Warnings.Code.NOTHING_CHANGED,
          "The result opens without a password and allows everything. Set a user password, or allow less.");
    }
    if (given(USER, options).wasNormalized() || given(OWNER, options).wasNormalized()) {
      warnings.add(
          Warnings.Code.PASSWORD_NORMALIZED,
          "A password has characters that PDF replaces with their plain forms, such as “²” with “2” or a full-width letter with an ordinary one. Some readers open the result only if the plain form is typed.");
    }
  }

  private static Password given(Option<Password> option, Options options) {
    return options.find(option).orElse(Password.NONE);
  }

  private static boolean restricts(Options options) {
    return Permission.restrictsAnything(options.get(ALLOWED));
  }
}
