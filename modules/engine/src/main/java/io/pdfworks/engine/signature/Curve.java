package io.pdfworks.engine.signature;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks ECDSA signatures on the NIST curves, y² = x³ − 3x + b. No secret passes through here. */
final class Curve {
  private static final BigInteger THREE = BigInteger.valueOf(3);

  /** Null stands for the point at infinity. */
  private record Point(BigInteger x, BigInteger y) {}

  private final BigInteger prime;
  private final BigInteger order;
  private final Point base;

  private Curve(String prime, String order, String x, String y) {
    this.prime = new BigInteger(prime, 16);
    this.order = new BigInteger(order, 16);
    base = new Point(new BigInteger(x, 16), new BigInteger(y, 16));
  }

  static Curve named(String oid) {
    return switch (oid) {
      case "1.2.840.10045.3.1.7" ->
          new Curve(
              "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff",
              "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
              "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
              "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5");
      case "1.3.132.0.34" ->
          new Curve(
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff",
              "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
              "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7",
              "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f");
      case "1.3.132.0.35" ->
          new Curve(
              "1" + "f".repeat(130),
              "1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409",
              "c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66",
              "11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650");
      default -> throw Doubt.unsupported("the curve " + oid);
    };
  }

  boolean verifies(byte[] key, byte[] digest, byte[] signature) {
    int size = (prime.bitLength() + 7) / 8;
    if (key.length != 2 * size + 1 || key[0] != 4) {
      throw Doubt.unsupported("a compressed key");
    }
    Point point =
        new Point(
            new BigInteger(1, Arrays.copyOfRange(key, 1, 1 + size)).mod(prime),
            new BigInteger(1, Arrays.copyOfRange(key, 1 + size, key.length)).mod(prime));
    BigInteger r = Der.of(signature).at(0).number();
    BigInteger s = Der.of(signature).at(1).number();
    if (!constantOf(point).equals(constantOf(base)) || !isScalar(r) || !isScalar(s)) {
      return false;
    }
    BigInteger message =
        new BigInteger(1, digest).shiftRight(Math.max(0, 8 * digest.length - order.bitLength()));
    BigInteger inverse = s.modInverse(order);
    BigInteger ofBase = message.multiply(inverse).mod(order);
    BigInteger ofKey = r.multiply(inverse).mod(order);
    Point sum = null;
    for (int bit = order.bitLength() - 1; bit >= 0; bit--) {
      sum = sum == null ? null : add(sum, sum);
      sum = ofBase.testBit(bit) ? add(sum, base) : sum;
      sum = ofKey.testBit(bit) ? add(sum, point) : sum;
    }
    return sum != null && sum.x.mod(order).equals(r);
  }

  private boolean isScalar(BigInteger number) {
    return number.signum() > 0 && number.compareTo(order) < 0;
  }

  /** The b of the curve that the point lies on. */
  private BigInteger constantOf(Point point) {
    return point.y.pow(2).subtract(point.x.pow(3)).add(THREE.multiply(point.x)).mod(prime);
  }

  private @Nullable Point add(@Nullable Point one, Point other) {
    if (one == null) {
      return other;
    }
    boolean doubles = one.x.equals(other.x);
    if (doubles && one.y.add(other.y).mod(prime).signum() == 0) {
      return null;
    }
    BigInteger rise =
        doubles ? THREE.multiply(one.x.pow(2)).subtract(THREE) : other.y.subtract(one.y);
    BigInteger run = doubles ? one.y.shiftLeft(1) : other.x.subtract(one.x);
    BigInteger slope = rise.multiply(run.mod(prime).modInverse(prime)).mod(prime);
    BigInteger x = slope.pow(2).subtract(one.x).subtract(other.x).mod(prime);
    return new Point(x, slope.multiply(one.x.subtract(x)).subtract(one.y).mod(prime));
  }
}
