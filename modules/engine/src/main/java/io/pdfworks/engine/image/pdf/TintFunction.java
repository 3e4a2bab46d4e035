package io.pdfworks.engine.image.pdf;

/** A PDF function, as it turns amounts of ink into a colour of another space. */
interface TintFunction {
  /** May change its inputs. */
  void apply(double[] inputs, double[] outputs);
}
