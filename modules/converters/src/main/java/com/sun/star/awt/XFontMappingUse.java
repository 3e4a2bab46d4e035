package com.sun.star.awt;

import com.sun.star.lib.uno.typeinfo.MethodTypeInfo;
import com.sun.star.lib.uno.typeinfo.TypeInfo;
import com.sun.star.uno.XInterface;

/** Records which fonts text is set in. */
public interface XFontMappingUse extends XInterface {
  @SuppressWarnings("MutablePublicArray")
  TypeInfo[] UNOTYPEINFO = {
    new MethodTypeInfo("startTrackingFontMappingUse", 0, 0),
    new MethodTypeInfo("finishTrackingFontMappingUse", 1, 0)
  };

  void startTrackingFontMappingUse();

  XFontMappingUseItem[] finishTrackingFontMappingUse();
}
