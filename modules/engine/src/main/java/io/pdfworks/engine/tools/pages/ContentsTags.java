package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** Tags a table of contents, ahead of the tags of the files. An untagged result stays untagged. */
final class ContentsTags {
  private final @Nullable COSDictionary root;
  private final @Nullable COSBase rootReference;
  private final SortedMap<Integer, COSBase> parentTree;
  private final List<COSBase> tops = new ArrayList<>();
  private final Tag list;

  /** The tag of each piece of the current page's content, by its number. */
  private COSArray owners = new COSArray();

  private @Nullable COSObject page;

  private record Tag(COSObject reference, COSArray kids) {}

  ContentsTags(COSDictionary catalog) {
    root = catalog.getCOSDictionary(COSName.STRUCT_TREE_ROOT);
    rootReference = catalog.getItem(COSName.STRUCT_TREE_ROOT);
    parentTree =
        Trees.numbers(Cos.child(Cos.child(catalog, COSName.STRUCT_TREE_ROOT), COSName.PARENT_TREE));
    list = tag("TOC", rootReference);
  }

  void startPage(Output.Page next) {
    page = next.reference();
    owners = new COSArray();
    if (root != null) {
      next.dictionary().setInt(COSName.STRUCT_PARENTS, register(owners));
      next.dictionary().setName("Tabs", "S");
    }
  }

  Drawing heading(Drawing title) {
    if (root == null) {
      return title;
    }
    Tag heading = tag("H1", rootReference);
    tops.add(heading.reference());
    return own(heading, "H1", title);
  }

  Drawing entry(ContentsLines.Line line, COSObject annotation) {
    if (root == null) {
      return line.name().under(line.leaders()).under(line.number());
    }
    Tag link = child(child(child(list, "TOCI"), "Reference"), "Link");
    Drawing whole =
        own(link, "Link", line.name())
            .under(line.leaders().marked("/Artifact<</Type/Layout>>"))
            .under(own(link, "Link", line.number()));
    COSDictionary pointer = Cos.ofType(COSName.OBJR);
    pointer.setItem(COSName.OBJ, annotation);
    link.kids().add(pointer);
    ((COSDictionary) annotation.getObject())
        .setInt(COSName.STRUCT_PARENT, register(link.reference()));
    return whole;
  }

  void finish() {
    if (root != null) {
      tops.add(list.reference());
      tops.addAll(Cos.items(root.getItem(COSName.K)));
      Cos.setArray(root, COSName.K, tops);
      root.setItem(COSName.PARENT_TREE, Trees.ofNumbers(parentTree));
      root.setInt(COSName.PARENT_TREE_NEXT_KEY, parentTree.size());
    }
  }

  private Drawing own(Tag owner, String role, Drawing content) {
    int id = owners.size();
    owners.add(owner.reference());
    owner.kids().add(COSInteger.get(id));
    return content.marked("/" + role + "<</MCID " + id + ">>");
  }

  /** The assembler numbers parent keys from 0 without a gap. */
  private int register(COSBase parent) {
    int key = parentTree.size();
    parentTree.put(key, parent);
    return key;
  }

  private Tag child(Tag parent, String role) {
    Tag child = tag(role, parent.reference());
    parent.kids().add(child.reference());
    return child;
  }

  private Tag tag(String role, @Nullable COSBase parent) {
    COSArray kids = new COSArray();
    COSDictionary element = Cos.ofType(COSName.STRUCT_ELEM);
    element.setName(COSName.S, role);
    element.setItem(COSName.P, parent);
    element.setItem(COSName.PG, page);
    element.setItem(COSName.K, kids);
    return new Tag(new COSObject(element), kids);
  }
}
