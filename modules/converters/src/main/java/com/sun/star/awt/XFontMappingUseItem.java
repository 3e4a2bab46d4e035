package com.sun.star.awt;

import com.sun.star.lib.uno.typeinfo.MemberTypeInfo;
import com.sun.star.lib.uno.typeinfo.TypeInfo;

/** A font that was asked for, then the one that was used and those that filled its gaps. */
public class XFontMappingUseItem {
  @SuppressWarnings("MutablePublicArray")
  public static final TypeInfo[] UNOTYPEINFO = {
    new MemberTypeInfo("originalFont", 0, 0),
    new MemberTypeInfo("usedFonts", 1, 0),
    new MemberTypeInfo("count", 2, 0)
  };

  public String originalFont = "";
  public String[] usedFonts = {};
  public int count;
}
