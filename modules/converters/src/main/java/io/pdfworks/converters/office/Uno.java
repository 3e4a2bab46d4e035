package io.pdfworks.converters.office;

import com.sun.star.beans.PropertyValue;
import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XIndexAccess;
import com.sun.star.uno.UnoRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jodconverter.local.office.LocalOfficeUtils;
import org.jodconverter.local.office.utils.Lo;

/** Short forms of LibreOffice's API. Each call is a round trip to its process. */
final class Uno {
  private Uno() {}

  static <T> T as(Class<T> type, Object object) {
    return Lo.qi(type, object);
  }

  static boolean is(Class<?> type, Object object) {
    return UnoRuntime.queryInterface(type, object) != null;
  }

  static Object get(Object owner, String property) throws com.sun.star.uno.Exception {
    return as(XPropertySet.class, owner).getPropertyValue(property);
  }

  static boolean flag(Object owner, String property) throws com.sun.star.uno.Exception {
    return get(owner, property) instanceof Boolean value && value;
  }

  static int number(Object owner, String property) throws com.sun.star.uno.Exception {
    return get(owner, property) instanceof Number value ? value.intValue() : 0;
  }

  static void set(Object owner, String property, Object value) throws com.sun.star.uno.Exception {
    as(XPropertySet.class, owner).setPropertyValue(property, value);
  }

  static List<Object> items(Object container) throws com.sun.star.uno.Exception {
    XIndexAccess indexed = as(XIndexAccess.class, container);
    List<Object> items = new ArrayList<>();
    for (int i = 0, count = indexed.getCount(); i < count; i++) {
      items.add(indexed.getByIndex(i));
    }
    return items;
  }

  static PropertyValue[] values(Map<String, Object> values) {
    return LocalOfficeUtils.toUnoProperties(values);
  }
}
