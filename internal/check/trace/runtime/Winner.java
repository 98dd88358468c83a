/** Follows a solution. There is a see for each type, so that none is widened or boxed. */
class Winner {
    private static final java.io.PrintStream EVENTS =
            new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.err));
    private static int count;

    static boolean see(int id, Object notes, boolean value) { note(id, notes, value); return value; }
    static byte see(int id, Object notes, byte value) { note(id, notes, value); return value; }
    static char see(int id, Object notes, char value) { note(id, notes, (int) value); return value; }
    static short see(int id, Object notes, short value) { note(id, notes, value); return value; }
    static int see(int id, Object notes, int value) { note(id, notes, value); return value; }
    static long see(int id, Object notes, long value) { note(id, notes, value); return value; }
    static float see(int id, Object notes, float value) { note(id, notes, value); return value; }
    static double see(int id, Object notes, double value) { note(id, notes, value); return value; }
    static <T> T see(int id, Object notes, T value) { note(id, notes, value); return value; }

    static Object note(int id, Object notes, Object value) {
        if (count < 100000) {
            count++;
            EVENTS.print("\037winner " + id + " " + show(value) + "\n");
        }
        return null;
    }

    private static String show(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        } else if (value instanceof String) {
            return "\"" + ((String) value).replace('\n', ' ') + "\"";
        }
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value) && i <= 24; i++) {
                items.add(java.lang.reflect.Array.get(value, i));
            }
        } else if (value instanceof java.util.Collection) {
            items.addAll((java.util.Collection<?>) value);
        } else if (value instanceof java.util.Map.Entry) {
            items.add(((java.util.Map.Entry<?, ?>) value).getKey());
            items.add(((java.util.Map.Entry<?, ?>) value).getValue());
        } else if (value.getClass().getClassLoader() == null) {
            return "?";
        } else {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                try {
                    field.setAccessible(true);
                    if (!field.isSynthetic()) items.add(field.get(value));
                } catch (Exception closed) {
                    return "?";
                }
            }
        }
        for (Object item : items) {
            if (!(item instanceof Number) || items.size() > 24) return "?";
        }
        return items.toString().replace(" ", "");
    }
}
