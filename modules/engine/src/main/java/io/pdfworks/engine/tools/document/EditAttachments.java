package io.pdfworks.engine.tools.document;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.ZipWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Lists, adds, extracts or removes the files that a PDF carries. */
final class EditAttachments implements Tool {
  private enum Task {
    READ,
    ADD,
    EXTRACT,
    REMOVE
  }

  private static final Option<Task> ACTION =
      Option.optional(
          "action",
          OptionType.oneOf(Task.values()),
          "Left out, it is add where files follow the PDF, else read, which answers with JSON.");
  private static final Option<List<String>> NAMES =
      Option.optional(
          "names",
          OptionType.TEXT.list(),
          "Which to extract or remove, as read names them; all if left out.");
  private static final Option<String> DESCRIPTION =
      Option.optional("description", OptionType.TEXT, "What viewers show beside the added files.");

  /** The only parts of PDF/A that let a file carry any other. */
  private static final String OPEN_ARCHIVES = "PDF/A-(3.*|4[ef])";

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "attachments",
            "PDF attachments",
            "/pdf-attachments",
            "edit",
            "Attach files to a PDF, or list, save and remove those that it has.",
            List.of(ACTION, NAMES, DESCRIPTION))
        .taking(Inputs.PDF_AND_ANY_FILES);
  }

  @Override
  public void check(Options options, int fileCount) {
    Task task = task(options, fileCount);
    if ((task == Task.ADD) != (fileCount > 1)) {
      throw Options.invalid(
          ACTION.name(),
          task == Task.ADD
              ? "is add, but there is nothing to attach. Send the files after the PDF."
              : "must be add where files follow the PDF. Send the PDF alone, or change the action.");
    }
    if (options.has(NAMES) && task != Task.EXTRACT && task != Task.REMOVE) {
      throw Options.invalid(NAMES.name(), "goes only with the actions extract and remove.");
    }
    if (options.find(NAMES).filter(List::isEmpty).isPresent()) {
      throw Options.invalid(NAMES.name(), "is empty. Name an attachment, or leave it out for all.");
    }
    if (task != Task.ADD && !options.find(DESCRIPTION).orElse("").isEmpty()) {
      throw Options.invalid(DESCRIPTION.name(), "goes only with the action add.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Attachments attachments = new Attachments(bench.document(), bench.progress());
    return switch (task(bench.options(), bench.files().count())) {
      case READ -> read(bench, attachments);
      case ADD -> add(bench, attachments);
      case EXTRACT -> extract(bench, attachments);
      case REMOVE -> remove(bench, attachments);
    };
  }

  private static Task task(Options options, int fileCount) {
    return options.find(ACTION).orElse(fileCount > 1 ? Task.ADD : Task.READ);
  }

  private static Result read(Workbench bench, Attachments attachments) throws IOException {
    JsonArray list = Json.array();
    attachments.all().forEach(attachment -> list.add(attachment.toJson()));
    return bench
        .answers()
        .json(bench.stemWith("attachments"), Json.object().add("attachments", list));
  }

  private static Result add(Workbench bench, Attachments attachments) throws IOException {
    Output output = bench.copyOf(bench.document());
    String description = bench.options().find(DESCRIPTION).orElse("");
    List<COSBase> associated = Cos.items(output.catalog().getItem(COSName.AF));
    for (int index = 1; index < bench.files().count(); index++) {
      String name = attachments.claimName(bench.files().name(index));
      COSObject added =
          NewAttachment.of(bench.files().bytes(index), name, description, bench.now());
      attachments.putInTree(Objects.requireNonNull(Text.keyOf(Text.toString(name))), added);
      associated.add(added);
    }
    if (bench.document().conformance().stream().anyMatch(claim -> claim.matches(OPEN_ARCHIVES))) {
      Cos.setArray(output.catalog(), COSName.AF, associated);
    } else {
      new Claims(bench.document(), bench.warnings())
          .withdraw(output, Claims.ARCHIVAL, "which limits what may be attached");
    }
    setTree(output.catalog(), attachments.tree());
    return bench.answers().pdf(bench.stemWith("attached"), output);
  }

  /** No file goes by the media type that it claims, so that no browser runs it as a page. */
  private static Result extract(Workbench bench, Attachments attachments) throws IOException {
    if (attachments.all().isEmpty()) {
      throw bench
          .files()
          .bytes(0)
          .refusal(ToolException.Code.NO_MATCHES, "has no attachments, so none can be extracted.");
    }
    List<Answers.File> files = new ArrayList<>();
    for (Attachment each : chosen(bench, attachments)) {
      ZipWriter.Content content =
          (sink, _) -> each.file().writeTo(sink, each.name(), bench.warnings());
      files.add(new Answers.File(each.name(), FileType.UNKNOWN.mediaType(), 0, content));
    }
    return bench.answers().fileOrZip(bench.stemWith("attachments"), files);
  }

  private static Result remove(Workbench bench, Attachments attachments) throws IOException {
    AttachmentRemoval removal =
        new AttachmentRemoval(chosen(bench, attachments), attachments.all());
    if (attachments.all().isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.NOTHING_CHANGED,
              bench.document().quotedName() + " has no attachments to remove.");
    }
    Output output = bench.copyOf(bench.document());
    attachments.tree().values().removeIf(removal::removes);
    setTree(output.catalog(), attachments.tree());
    removal.unlist(output.catalog());
    return bench.answers().pdf(bench.stemWith("detached"), output.edited(removal));
  }

  private static List<Attachment> chosen(Workbench bench, Attachments attachments) {
    return bench
        .options()
        .find(NAMES)
        .map(names -> attachments.named(names, NAMES.name()))
        .orElseGet(attachments::all);
  }

  /** Without files, a viewer should open neither their panel nor an empty portfolio. */
  static void setTree(COSDictionary catalog, SortedMap<String, COSBase> tree) {
    COSDictionary names = new COSDictionary(Cos.child(catalog, COSName.NAMES));
    names.setItem(COSName.EMBEDDED_FILES, Trees.ofNames(tree));
    Cos.setUnlessEmpty(catalog, COSName.NAMES, names);
    if (tree.isEmpty()) {
      catalog.removeItem(Cos.name("Collection"));
      if (Cos.is(catalog, COSName.PAGE_MODE, Cos.name("UseAttachments"))) {
        catalog.removeItem(COSName.PAGE_MODE);
      }
    }
  }
}
